from codebreaker import rules


def test_every_name_that_the_package_offers_is_there_and_is_not_a_module():
    for name in rules.__all__:
        assert not isinstance(getattr(rules, name), type(rules))
