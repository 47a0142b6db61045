package org.parlour.table;

import org.jspecify.annotations.Nullable;
import org.parlour.engine.Action;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The bodies of the HTTP API's requests. */
final class Requests {
    /** @param route follows the match's path */
    record Request(String route, ObjectNode body) {}

    private Requests() {}

    static ObjectNode match(String game, TableSetup setup) {
        ObjectNode json = object().put("game", game).put("auto", setup.pace.auto());
        setup.options.forEach(json.putObject("options")::put);
        ArrayNode seats = json.putArray("seats");
        setup.seats.forEach(seat -> seats.addObject().put("name", seat.name()).put("bot", seat.bot()));
        if (setup.pace.timer() > 0) {
            json.put("timer", setup.pace.timer());
        }
        if (setup.pace.clock() > 0) {
            json.putObject("clock").put("seconds", setup.pace.clock()).put("increment", setup.pace.increment());
        }
        return json;
    }

    static ObjectNode seat(String name, @Nullable String invitation, String token) {
        return object().put("name", name).put("invitation", invitation).put("token", token);
    }

    static ObjectNode move(Snapshot seen, String move) {
        return object().put("decision", seen.decision().orElseThrow()).put("move", move);
    }

    static Request of(Action action) {
        if (action instanceof Action.Resign) {
            return new Request("resign", object());
        } else if (action instanceof Action.Propose proposal) {
            return new Request(
                    "proposals", object().put("kind", proposal.kind().word()).put("player", proposal.player()));
        } else if (action instanceof Action.Answer answer) {
            return new Request(
                    "answers", object().put("proposal", answer.proposal()).put("accept", answer.accept()));
        } else if (action instanceof Action.Change) {
            return new Request("change", object());
        } else if (action instanceof Action.Leave leave) {
            return new Request("bot", object().put("bot", leave.bot()));
        } else if (action instanceof Action.Return) {
            return new Request("return", object());
        } else if (action instanceof Action.GiveTime gift) {
            return new Request("time", object().put("player", gift.player()));
        } else if (action instanceof Action.Say say) {
            return new Request("chat", object().put("text", say.text()).put("team", say.toTeam()));
        }
        return new Request("room", inRoom(action));
    }

    private static ObjectNode inRoom(Action action) {
        if (action instanceof Action.SeatBot bot) {
            return room("bot", bot.target()).put("bot", bot.bot());
        } else if (action instanceof Action.RemoveSeat removal) {
            return room("remove", removal.target());
        } else if (action instanceof Action.FreeSeat free) {
            return room("free").put("player", free.player());
        } else if (action instanceof Action.MoveToTeam move) {
            return room("team").put("player", move.player()).put("team", move.team());
        } else if (action instanceof Action.DrawLots lots) {
            return room("lot").put("on", lots.on());
        } else if (action instanceof Action.Start) {
            return room("start");
        } else if (action instanceof Action.AcceptRematch) {
            return room("arrive");
        }
        throw new IllegalArgumentException("No route takes " + action.getClass());
    }

    private static ObjectNode room(String action, Action.Target target) {
        return room(action).put("player", target.player()).put("seat", target.seat());
    }

    private static ObjectNode room(String action) {
        return object().put("action", action);
    }

    static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }
}
