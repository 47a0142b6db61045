package org.parlour.host.code;

import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.parlour.api.script.Script;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;
import org.parlour.host.code.MethodCode.Member;

/** The fields that a script's steps use, found by following the calls from {@code setUp} and {@code step}. */
public final class ScriptCode {
    private static final Words WORDS = Words.engine().with(Folder.of(ScriptCode.class, "parlour.code"));

    private record Use(String place, boolean assigns, boolean changes) {}

    private final Class<?> game;
    private final Class<?> script;
    private final Set<Class<?>> classes = new HashSet<>();
    private final List<MethodCode> methods = new ArrayList<>();
    private final Map<Field, List<Use>> uses = new LinkedHashMap<>();
    private final Set<Field> assigned = new LinkedHashSet<>();

    public ScriptCode(Class<?> game, Class<?> script) {
        this.game = game;
        this.script = script;
        read(game);
        read(script);
        Set<MethodCode> steps = reachedFrom(Stream.of("setUp", "step").map(name -> new Member(script, name, "()V")));
        Set<MethodCode> construction = reachedFrom(methods.stream()
                .map(method -> method.id)
                .filter(id -> id.name().equals("<clinit>")
                        || (id.name().equals("<init>") && (id.owner() == script || id.owner() == game))));
        for (MethodCode method : steps) {
            for (MethodCode.FieldUse use : method.fields) {
                Class<?> owner = use.field().owner();
                // An object of a class that steps make may be short-lived, so only playing can tell.
                boolean lasts = use.isStatic()
                        || (makes(construction, owner)
                                && !makes(steps, owner)
                                && !Cloneable.class.isAssignableFrom(owner));
                for (Field field : fieldsOf(owner)) {
                    if (field.getName().equals(use.field().name())) {
                        uses.computeIfAbsent(field, any -> new ArrayList<>())
                                .add(new Use(
                                        method.file + ":" + use.line(),
                                        use.assigns(),
                                        method.changingLines.get(use.line())));
                        if (use.assigns() && lasts) {
                            assigned.add(field);
                        }
                        break;
                    }
                }
            }
        }
    }

    /** The game's own scripts among a jar's files. */
    public static Stream<ScriptCode> among(Collection<String> files, Class<?> game) {
        return files.stream()
                .filter(file -> file.endsWith(".class"))
                .map(file -> file.replaceFirst("\\.class$", "").replace('/', '.'))
                .filter(name -> GameCode.isOwn(name, game))
                .map(name -> MethodCode.load(name, game))
                .filter(Script.class::isAssignableFrom)
                .map(script -> new ScriptCode(game, script));
    }

    /** The fields that a step assigns, though they outlive it. */
    public Set<Field> assignedFields() {
        return assigned;
    }

    /** Every field of the game's own that a step reads or assigns. */
    public Set<Field> usedFields() {
        return uses.keySet();
    }

    /** The class's fields and those that it inherits, as far as they are the game's own. */
    public List<Field> fieldsOf(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> each = type; each != null && isOwn(each); each = each.getSuperclass()) {
            fields.addAll(List.of(each.getDeclaredFields()));
        }
        return fields;
    }

    /** Says of each field that a step changes it, on which lines, and what to do. */
    public Message fault(Collection<Field> fields) {
        return language ->
                fields.stream().map(field -> fault(field).in(language)).collect(Collectors.joining("\n"));
    }

    /** If no line seems to change the field, all that use it are named. */
    private Message fault(Field field) {
        List<Use> all = uses.getOrDefault(field, List.of());
        List<String> places = Stream.of(
                        all.stream().filter(use -> use.assigns() && assigned.contains(field)),
                        all.stream().filter(Use::changes),
                        all.stream())
                .map(some -> some.map(Use::place).distinct().toList())
                .filter(some -> !some.isEmpty())
                .findFirst()
                .orElse(List.of(script.getName()));
        return WORDS.message("code.field", places, field.getDeclaringClass().getSimpleName() + "." + field.getName());
    }

    private boolean isOwn(Class<?> type) {
        return GameCode.isOwn(type.getName(), game) || GameCode.isOwn(type.getName(), script);
    }

    private void read(Class<?> type) {
        if (isOwn(type) && classes.add(type)) {
            Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                    .forEach(this::read);
            for (MethodCode method : MethodCode.of(type)) {
                methods.add(method);
                method.calls.forEach(call -> read(call.owner()));
                method.fields.forEach(use -> read(use.field().owner()));
            }
        }
    }

    private Set<MethodCode> reachedFrom(Stream<Member> first) {
        Set<MethodCode> reached = new LinkedHashSet<>();
        Set<Member> seen = new HashSet<>();
        for (Deque<Member> calls = new ArrayDeque<>(first.toList()); !calls.isEmpty(); ) {
            Member call = calls.remove();
            for (MethodCode method : seen.add(call) ? methods : List.<MethodCode>of()) {
                if (mayRun(call, method.id) && reached.add(method)) {
                    method.calls.stream().filter(this::isInMatch).forEach(calls::add);
                }
                for (MethodCode.Lambda lambda : method.lambdas) {
                    if (lambda.name().equals(call.name())
                            && call.owner().isAssignableFrom(lambda.type())
                            && isInMatch(lambda.body())) {
                        calls.add(lambda.body());
                    }
                }
            }
        }
        return reached;
    }

    /** Only the platform makes a script, with a function that looks like any other. */
    private boolean isInMatch(Member call) {
        return call.owner() != script || !call.name().equals("<init>");
    }

    /** A call may run a method that its class inherits, or one that overrides it. Constructors and lambdas do neither. */
    private static boolean mayRun(Member call, Member method) {
        if (!call.name().equals(method.name()) || !call.descriptor().equals(method.descriptor())) {
            return false;
        }
        boolean isExact = call.name().startsWith("<") || call.name().startsWith("lambda$");
        return isExact
                ? call.owner() == method.owner()
                : call.owner().isAssignableFrom(method.owner())
                        || method.owner().isAssignableFrom(call.owner());
    }

    private static boolean makes(Set<MethodCode> code, Class<?> type) {
        return code.stream().anyMatch(method -> method.id.name().equals("<init>") && method.id.owner() == type);
    }
}
