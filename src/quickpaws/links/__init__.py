"""Links for other devices: who can open one, its QR code, and the link for home. Private."""
