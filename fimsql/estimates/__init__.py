"""`--max-error`: mine only a sample of whole baskets, and scale its counts up."""
