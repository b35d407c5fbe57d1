"""Asking the kernel: tables go in, and lines come back. The hint, solver and coach share this."""
