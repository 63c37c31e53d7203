from e2e.chromium import LAN_HOST
from tests.support import saved


def test_a_game_is_played_after_the_server_has_stopped(visit, host):
    player = visit(saved()).offline_ready()
    host.stop()
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player = visit(beside=player, address="?lang=fr").offline_ready()
    player.play("1243", "1234")
    assert player.status() == "won"


def test_plain_http_to_another_device_still_plays(visit, host):
    player = visit(saved(), address=host.url.replace("127.0.0.1", LAN_HOST))
    assert player.page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
    player.play("1234")
    assert player.reload().status() == "won"
    assert player.page.locator("html[data-offline-ready]").count() == 0
