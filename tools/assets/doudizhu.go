package main

func addDoudizhu(map[string][]byte) error { return nil }
