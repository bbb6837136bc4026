print(math.random())
math.randomseed(42)
print(math.random(), math.random(100), math.random(5, 9), math.random(-50, -60))
