"""A rotary embedding in the style of Hugging Face's models, which takes only part of the contract:

    ropecheck run --target examples/hf_style.py --supports examples/hf_style.yaml --chip a2

It reads half of each table, computes in the tensors' own dtype, and checks no argument. hf_style.yaml says so.
The same code runs on torch tensors if you add TORCH_DEVICE = "cpu".
"""


def rotate(x, cos, sin):
    """`cos` and `sin` hold one angle for each pair of columns."""
    half = x.shape[-1] // 2
    first, second = x[..., :half], x[..., half:]
    return first * cos - second * sin, second * cos + first * sin


def rotary_position_embedding(x, cos, sin, mode, out):
    half = x.shape[-1] // 2
    out[..., :half], out[..., half:] = rotate(x, cos[..., :half], sin[..., :half])
