{# Part of cheapest_plans.sql: a head's cost in nanoseconds. #}
(members * {{ costs.bitmap_bit }} + candidates * (1 + baskets {{ div }} 512) * {{ costs.bitmap_row }})::DOUBLE
