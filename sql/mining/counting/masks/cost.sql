{# Part of cheapest_plans.sql: a head's cost in nanoseconds, or NULL if its partners do not fit a word. #}
CASE WHEN fits_mask THEN merged_members * ({{ costs.mask_row }} + {{ costs.mask_test }} * candidates / partners) END
