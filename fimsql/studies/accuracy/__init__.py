"""What sampling loses and saves, measured by comparing sampled runs with an exact one."""
