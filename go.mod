module example.com/cheat

go 1.26
