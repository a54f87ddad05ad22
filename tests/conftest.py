"""What every test needs."""

import os

# Else `import torch` also loads an installed torch_npu, which fails where there is no CANN.
os.environ["TORCH_DEVICE_BACKEND_AUTOLOAD"] = "0"
