{# The look at the first rows and the load then see one state of the data. #}
SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY
