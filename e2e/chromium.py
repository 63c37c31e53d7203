"""Finds and starts Chromium. Run as a module, it fails unless one starts."""

import os
import shutil
import sys

from playwright.sync_api import Error, sync_playwright

CANDIDATES = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
]
# A name that is not "localhost" makes the loopback address an insecure origin, like a LAN's.
LAN_HOST = "game.test"
# Each window would start two more renderers for its address bar. Naming any feature replaces
# Playwright's own list, so the ones that reach for the network or hold frames back are here too.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,HttpsUpgrades,PaintHolding,MediaRouter,"
    "HttpsFirstBalancedModeAutoEnable,OptimizationHints,NetworkTimeServiceQuerying,"
    "PreconnectToSearch,LensOverlay"
)


def executable():
    """The CHROMIUM setting, else one that is installed, else None for Playwright's own."""
    if setting := os.environ.get("CHROMIUM"):
        return shutil.which(setting) or setting
    return next(filter(None, map(shutil.which, CANDIDATES)), None)


def options(*also_unwanted):
    rules = f"MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    arguments = [
        "--disable-gpu",
        "--disable-quic",
        "--no-proxy-server",
        f"--host-resolver-rules={rules}",
    ]
    features = ",".join([UNWANTED, *also_unwanted])
    return {"executable_path": executable(), "args": [*arguments, f"--disable-features={features}"]}


if __name__ == "__main__":
    with sync_playwright() as playwright:
        try:
            playwright.chromium.launch(**options()).close()
        except Error as error:
            sys.exit(error.message.splitlines()[0])
