for _, n in ipairs { 0, 1, -1, 0.5, 2.5, -2.5, 0.125, 1.005, 100, 1e5, 1e6, 1e-5, 123456.789, 1e15, 1 / 0 } do
  print(("%g|%.3g|%#g|%e|%.0f|%5.1f|%-8.2f|%+08.2f|% G"):format(n, n, n, n, n, n, n, n, n), n)
end
for _, n in ipairs { 0, 7, -7, 255, 3.9 } do
  print(("%d|%5d|%-5d|%05d|%+d|%.3d|%i|%x|%04X|%o"):format(n, n, n, n, n, n, n, n, n, n))
end
print(("%5s|%-5s|%.2s|%4s|%c%c|%s"):format("a", "b", "cdef", "é", 72, 105, 0.1 + 0.2))
print(1e14, 1e14 + 0.5, 99999999999999, 2 ^ 53, 1 / 3 .. "", table.concat({ 0.1 + 0.2, 1e100 }, " "))
