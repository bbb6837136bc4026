uniform Image noise;
uniform Image MainTex;
uniform float amount;
uniform vec4 ember = vec4(1, .5, 0, 1);

void burn(float level) {
  if (level < amount) discard;
}

void effect() {
  float level = Texel(noise, VaryingTexCoord.xy).r;
  burn(level);
  love_PixelColor = mix(ember, Texel(MainTex, VaryingTexCoord.st) * VaryingColor, smoothstep(amount, amount + .15, level));
}
