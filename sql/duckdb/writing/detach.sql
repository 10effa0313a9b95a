DETACH {{ name | ident }}
