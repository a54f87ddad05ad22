"""--supports: the part of the contract that a kernel claims, and the cases that test that part."""
