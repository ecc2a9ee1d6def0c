"""Hide and Eeek!: steer a mouse round the elephants, and be first to spot the hidden one."""
