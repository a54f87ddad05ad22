"""The installed CANN: finding it, calling it through ctypes, and telling whose kernel ran."""
