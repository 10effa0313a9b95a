DROP TABLE {{ table | ident }}
