"""Per set, one bit for each basket of its head. Good when baskets do not repeat."""

from fimsql.mining.counting.plan import Plan


class Bitmaps(Plan):
    name = "bitmaps"
    # The 64-bit words in one block of a bitmap.
    words = 8
