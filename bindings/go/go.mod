module rsshogi

go 1.24
