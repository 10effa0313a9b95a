{# Reads a level's sets. One output row is one that is in none of some `groups`; or, with
   `only_ties`, has more than its group's minimum count. #}
SELECT sets.*
FROM {{ sets | ident }} AS sets
JOIN {{ items | ident }} AS items ON items.id = sets.item
WHERE items.group_id NOT IN ({{ groups | join(", ") }}){{ " OR sets.count > items.min_count" if only_ties }}
