xof 0303txt 0032
template Pair { <11111111-2222-3333-4444-555555555555> WORD a; DOUBLE b; }
template Table { DWORD n; array Pair rows[n][2]; STRING label; [...] }
Table First { <11111111-2222-3333-4444-555555555556> 1; 1;2.5e3;, 3;-1.#IND00;; "x"; }
Frame A { { <11111111-2222-3333-4444-555555555556> } /* note */ { Frame B { } } }
