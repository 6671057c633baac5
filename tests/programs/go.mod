// These programs are no part of the project's module: some must not compile.
module programs

go 1.26
