module example.com/memgame

go 1.25.0
