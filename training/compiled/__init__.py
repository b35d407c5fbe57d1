"""Training's hot loops. They keep to the kernel's part of Python, and `native.py` compiles them."""
