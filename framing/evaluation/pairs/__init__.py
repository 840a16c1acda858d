"""Any system's rewrites of anyone's texts: reading them, and scoring them."""
