from play.wording.english import counted


def test_plurals():
    said = [
        counted(1, "inaccuracy"),
        counted(2, "inaccuracy"),
        counted(2, "play"),
        counted(0, "card"),
    ]
    assert said == ["1 inaccuracy", "2 inaccuracies", "2 plays", "0 cards"]
