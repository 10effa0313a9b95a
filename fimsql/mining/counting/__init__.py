"""Count candidates. The pairs have a pass of their own, and longer sets go through plans."""
