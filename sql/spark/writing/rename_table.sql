ALTER TABLE {{ table | ident }} RENAME TO {{ to | ident }}
