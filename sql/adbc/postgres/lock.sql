{# Two runs that refilled a table at once would both leave their rows in it. #}
LOCK TABLE {{ table | ident }} IN EXCLUSIVE MODE
