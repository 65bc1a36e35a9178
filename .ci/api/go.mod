module example.com/memgame

go 1.24.0
