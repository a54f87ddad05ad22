"""aclnn status codes, and the exception by which a Python target returns one."""

_NAMES = {
    161001: "ACLNN_ERR_PARAM_NULLPTR",
    161002: "ACLNN_ERR_PARAM_INVALID",
    361001: "ACLNN_ERR_RUNTIME_ERROR",
    561000: "ACLNN_ERR_INNER",
    561001: "ACLNN_ERR_INNER_INFERSHAPE_ERROR",
    561002: "ACLNN_ERR_INNER_TILING_ERROR",
    561003: "ACLNN_ERR_INNER_FIND_KERNEL_ERROR",
    561103: "ACLNN_ERR_INNER_NULLPTR",
    561107: "operator path not found",
    561112: "kernel package not found",
}
FAULTS = {507015: "AI core fault", 507035: "vector core fault", **dict.fromkeys(range(507042, 507046), "memory trap")}
TIMEOUTS = {507014: "AI core timeout", 507034: "vector core timeout", 507046: "stream timeout"}
OUT_OF_MEMORY = dict.fromkeys((207001, 207018), "out of device memory")
DEVICE_DOWN = {
    107001: "no such device",
    207004: "no device",
    207006: "no permission to use the device",
    507033: "the device could not be set up",
    507899: "driver failure",
}


def describe(status: int) -> str:
    name = (_NAMES | FAULTS | TIMEOUTS | OUT_OF_MEMORY | DEVICE_DOWN).get(status)
    return f"{status} ({name})" if name else str(status)


class AclnnError(Exception):
    """Raised by a Python target to refuse a call with an aclnn status, such as 161002."""

    def __init__(self, status: int, text: object = "") -> None:
        super().__init__(status, text)
        self.status = int(status)
        self.text = str(text)
        if not self.status:
            raise ValueError("status 0 means success, and cannot refuse a call")

    def __str__(self) -> str:
        return f"{describe(self.status)} {self.text}".strip()
