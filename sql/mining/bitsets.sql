{# Part of a statement. Reads `members`, rows of (owner, position). One output row is an owner, with
   a bitset of `width` bits that has_bit can test. #}
SELECT owner, bitstring_agg(position, 0, {{ width - 1 }}) AS bitset FROM members GROUP BY owner
