advice-later = By day { $n }
tally-groups = { $n ->
        [one] { $n } group
       *[other] { $n } groups
    }
tally-stones = { $n ->
        [one] { $n } stone in your tower
       *[other] { $n } stones in your tower
    }
tally-food = { $n } food
tally-walled-in = { $n ->
        [one] { $n } lone stone that is walled in
       *[other] { $n } lone stones that are walled in
    }
tally-joinable = { $n ->
        [one] { $n } lone stone with room for a partner
       *[other] { $n } lone stones with room for a partner
    }
tally-growing = { $n ->
        [one] { $n } group with room to grow
       *[other] { $n } groups with room to grow
    }
tally-crystals = { $n ->
        [one] { $n } spare crystal
       *[other] { $n } spare crystals
    }
tally-fitting = { $n ->
        [one] { $n } useful stone waiting on your next cart
       *[other] { $n } useful stones waiting on your next cart
    }
tally-refused = { $n } food of the kind that you cannot spend tomorrow
