package main

func addTiles(map[string][]byte) error { return nil }
