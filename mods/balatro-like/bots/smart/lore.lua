--- What the smart bot knows of jokers beyond what one typical Flush shows. Any other is judged by that alone.
return {
  -- How often in a round its way of playing makes a joker grow.
  USUAL_GROWTH = 0.3,
  GROWS = {
    ark = 0.5, astrolabe = 0.9, duckling = 0.5, flytrap = 0, guillotine = 0, leech = 0.3, magpie = 2.5, mosaic = 0,
    padlock = 0.15, phoenix = 0.45, piranha = 0, revolving_door = 0.6, scrapbook = 0, staircase = 0.1, wheelbarrow = 2,
    windmill = 0, wishbone = 0,
  },

  -- How many times better or worse a joker is than it looks.
  WORTH = {
    aegis = 1.4, airship = 0.85, anvil = 0.6, biplane = 0.85, boomerang = 1.6, bowling_pin = 0.85, boxing_gloves = 0.9,
    broom = 1.1, chisel = 0.5, clover = 1.3, crossroads = 1.2, cuckoo_clock = 1.2, empty_bottle = 1.2, flytrap = 0.1,
    fortune_cookie = 1.15, last_train = 1.35, launch_pad = 1.2, leaky_bucket = 1.2, lifebuoy = 1.15, love_letter = 1.5,
    lovebirds = 1.15, music_box = 0.8, nightcap = 1.15, orrery = 1.25, piranha = 0.1, raven = 1.1, satchel = 1.15,
    soap_bubble = 0.9, throne = 1.1, tiara = 1.15, twin_cherries = 1.13, watercolours = 1.4, weathervane = 1.1,
    whetstone = 1.15, blackberry = 0.8, cudgel = 0.8, kite = 0.8, locket = 0.8, pickaxe = 0.8, trowel = 0.8,
  },

  -- Dollars in a round.
  INCOME = {
    alley_cat = 4, autograph = 2.5, bank_book = 3, beanstalk = 4, bingo_ball = 3.5, dice_cup = 2, feather_duster = 2,
    hard_hat = 3, menu_board = 1, miners_lamp = 2.5, piggy_bank = 4, postcards = 2, tip_jar = 1, vintage_wine = 2,
  },

  ALSO_MULTIPLY = { birdcage = true, magnet = true, skipping_rope = true }, -- with no `factor` to show it
  NEVER_SCORE = {
    alters_cards = true, creates = true, destroys_cards = true, in_round_income = true, levels_hands = true,
    on_sell = true, probability = true, protection = true, round_end_income = true, rule_changer = true,
    shop_rules = true,
  },
}
