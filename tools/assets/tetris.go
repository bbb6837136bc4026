package main

func addTetris(map[string][]byte) error { return nil }
