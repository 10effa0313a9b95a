{# Says whether threads must store rows in the order in which they were read. #}
SET preserve_insertion_order = {{ keep | literal }}
