package org.parlour.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.parlour.engine.text.Folder;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Holds an answer to the OpenAPI document. Every answer that any test receives passes through here. */
final class OpenApi {
    static final JsonNode DOCUMENT = JsonMapper.shared()
            .readTree(Folder.of(ParlourServer.class, "parlour.server")
                    .read("openapi.json")
                    .orElseThrow());
    private static final SchemaRegistry REGISTRY =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
    private static final Map<JsonNode, Schema> SCHEMAS = new ConcurrentHashMap<>();

    private OpenApi() {}

    static List<String> routes() {
        return DOCUMENT.path("paths").properties().stream()
                .flatMap(path -> path.getValue().propertyNames().stream()
                        .map(method -> method.toUpperCase(Locale.ROOT) + " " + path.getKey()))
                .toList();
    }

    static void check(String method, String path, int status, String type, String body) {
        for (var route : DOCUMENT.path("paths").properties()) {
            JsonNode operation = route.getValue().path(method.toLowerCase(Locale.ROOT));
            if (operation.isObject() && path.matches(route.getKey().replaceAll("\\{\\w+}", "[^/]+"))) {
                JsonNode response = operation.path("responses").path(Integer.toString(status));
                if (response.has("$ref")) {
                    response = DOCUMENT.at(response.path("$ref").asString().substring(1));
                }
                JsonNode content = response.path("content").path(type.replaceFirst(";.*", ""));
                assertThat(content.isObject())
                        .as("%s %s is documented to give %d as %s: %s", method, route.getKey(), status, type, body)
                        .isTrue();
                if (content.has("schema")) {
                    assertThat(SCHEMAS.computeIfAbsent(content.path("schema"), OpenApi::compile)
                                    .validate(JsonMapper.shared().readTree(body)))
                            .as(body)
                            .isEmpty();
                }
            }
        }
    }

    /** The document leaves room for later fields and words, but it must name all of today's. */
    private static void close(JsonNode node) {
        if (node instanceof ObjectNode schema) {
            // A Look is only ever part of another schema, which is closed as a whole.
            if (schema.has("properties") && !schema.equals(DOCUMENT.at("/components/schemas/Look"))) {
                schema.put("unevaluatedProperties", false);
            }
            if (schema.has("examples")) {
                schema.set("enum", schema.get("examples"));
            }
        }
        node.values().forEach(OpenApi::close);
    }

    private static Schema compile(JsonNode schema) {
        ObjectNode whole = (ObjectNode) schema.deepCopy();
        whole.set("$defs", DOCUMENT.at("/components/schemas").deepCopy());
        close(whole);
        return REGISTRY.getSchema(
                JsonMapper.shared().readTree(whole.toString().replace("#/components/schemas/", "#/$defs/")));
    }
}
