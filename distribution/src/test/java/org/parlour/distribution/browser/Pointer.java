package org.parlour.distribution.browser;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A mouse or a finger. Its events are the browser's own, as a person's would be. */
final class Pointer {
    /** In the window. */
    record Point(double x, double y) {
        Point plus(double right, double down) {
            return new Point(x + right, y + down);
        }
    }

    private static final int STEPS_OF_A_DRAG = 4;

    private final Browser browser;
    private final boolean finger;
    private Point at = new Point(0, 0);
    private int clicks;
    private double seconds;

    private Pointer(Browser browser, boolean finger) {
        this.browser = browser;
        this.finger = finger;
    }

    static Pointer mouse(Browser browser) {
        return new Pointer(browser, false);
    }

    static Pointer finger(Browser browser) {
        return new Pointer(browser, true);
    }

    /** From now on its events carry times of the test's choosing, whatever the load on the machine. */
    Pointer after(long millis) {
        seconds = (seconds == 0 ? System.currentTimeMillis() / 1000.0 : seconds) + millis / 1000.0;
        return this;
    }

    Pointer press(Point point) {
        clicks = point.equals(at) ? clicks % 3 + 1 : 1;
        at = point;
        return send("mousePressed", "touchStart");
    }

    Pointer moveTo(Point point) {
        Point from = at;
        for (double step = 1; step <= STEPS_OF_A_DRAG; step++) {
            double share = step / STEPS_OF_A_DRAG;
            at = from.plus((point.x() - from.x()) * share, (point.y() - from.y()) * share);
            send("mouseMoved", "touchMove");
        }
        return this;
    }

    Pointer release() {
        return send("mouseReleased", "touchEnd");
    }

    Pointer tap(Point point) {
        return press(point).release();
    }

    /** Long after whatever came before. */
    void tapTwice(Point point) {
        after(60_000).tap(point).after(150).tap(point);
    }

    private Pointer send(String mouseType, String touchType) {
        Map<String, Object> event = new HashMap<>(seconds == 0 ? Map.of() : Map.of("timestamp", seconds));
        Map<String, Object> place = Map.of("x", at.x(), "y", at.y());
        if (finger) {
            event.putAll(Map.of(
                    "type", touchType, "touchPoints", touchType.equals("touchEnd") ? List.of() : List.of(place)));
        } else {
            event.putAll(place);
            event.putAll(Map.of("type", mouseType, "button", "left", "clickCount", clicks));
            event.put("buttons", mouseType.equals("mouseReleased") ? 0 : 1);
        }
        browser.cdp(finger ? "Input.dispatchTouchEvent" : "Input.dispatchMouseEvent", event);
        return this;
    }

    @Override
    public String toString() {
        return finger ? "a finger" : "a mouse";
    }
}
