"""The stand-in through bare ctypes, for its own tests. Use it in a process that has an install's environment."""

import ctypes
import math
import os
from ctypes import byref, c_char_p, c_int64, c_uint64, c_void_p

V1, V2, RPE = "aclnnApplyRotaryPosEmb", "aclnnApplyRotaryPosEmbV2", "aclnnRotaryPositionEmbedding"
CACHE = "aclnnRopeWithSinCosCache"
FLOAT32, FLOAT16, BFLOAT16, INT64 = 0, 1, 27, 9


def _int64s(values):
    return (c_int64 * len(values))(*values)


class Raw:
    """An open device with one stream. Nothing here guards against misuse."""

    def __init__(self, device=0, scope=os.RTLD_LOCAL):
        folder = os.environ["ASCEND_HOME_PATH"] + "/lib64/"
        old = os.path.exists(folder + "libascendcl.so")
        self.acl = ctypes.CDLL(folder + ("libascendcl.so" if old else "libacl_rt.so"))
        self.base = ctypes.CDLL(folder + "libnnopbase.so")
        self.ops = ctypes.CDLL(folder + ("libopapi.so" if old else "libopapi_transformer.so"), scope)
        self.base.aclCreateTensor.restype = c_void_p
        self.base.aclCreateIntArray.restype = c_void_p
        self.acl.aclGetRecentErrMsg.restype = c_char_p
        self.acl.aclInit(None)
        self.opened = self.acl.aclrtSetDevice(device)
        self.stream = None if self.opened else self.create(self.acl.aclrtCreateStream)

    def create(self, function, *arguments):
        handle = c_void_p()
        function(byref(handle), *arguments)
        return handle

    def block(self, size=1 << 16):
        return self.create(self.acl.aclrtMalloc, c_uint64(size), 0)

    def upload(self, data):
        block = self.block(len(data))
        self.acl.aclrtMemcpy(block, c_uint64(len(data)), data, c_uint64(len(data)), 1)
        return block

    def read(self, block, size):
        data = ctypes.create_string_buffer(size)
        self.acl.aclrtMemcpy(data, c_uint64(size), block, c_uint64(size), 2)
        return data.raw

    def tensor(self, shape, block=None, dtype=FLOAT16, strides=None, offset=0, storage=None):
        view = _int64s(shape), c_uint64(len(shape)), dtype, strides and _int64s(strides), c_int64(offset), 2
        elements = _int64s([storage or math.prod(shape)])
        block = block or self.block(4 * elements[0] + 64)
        return c_void_p(self.base.aclCreateTensor(*view, elements, c_uint64(1), block))

    def array(self, values):
        return c_void_p(self.base.aclCreateIntArray(_int64s(values), c_uint64(len(values))))

    def plan(self, name, *arguments):
        """Phase one: its status, the workspace's size, and the executor."""
        size, executor = c_uint64(), c_void_p()
        widened = (c_int64(value) if isinstance(value, int) else value for value in arguments)
        return self.ops[name + "GetWorkspaceSize"](*widened, byref(size), byref(executor)), size.value, executor

    def launch(self, name, size, executor, workspace=None):
        workspace = workspace or (self.block(size) if size else None)
        return self.ops[name](workspace, c_uint64(size), executor, self.stream)

    def synchronize(self):
        return self.acl.aclrtSynchronizeStream(self.stream)

    def call(self, name, *arguments):
        status, size, executor = self.plan(name, *arguments)
        return status or self.launch(name, size, executor) or self.synchronize()

    def control(self, dtype=FLOAT16):
        """The arguments of a valid call of V2."""
        return [*(self.tensor((1, 1, 1, 128), dtype=dtype) for _ in range(4)), 1, b"half"]
