package org.parlour.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What a server said. */
public record Response(int status, String body) {
    public JsonNode json() {
        return JsonMapper.shared().readTree(body);
    }

    /** The body of an answer that must be a success. */
    public JsonNode ok() {
        assertThat(status).as(body).isIn(200, 201);
        return json();
    }

    public void isRefusal(int expected, String... words) {
        assertThat(status).as(body).isEqualTo(expected);
        assertThat(json().propertyNames()).startsWith("code", "error").isSubsetOf("code", "error", "option");
        assertThat(body).contains(words).doesNotContain("Exception", "parlour.limit");
    }
}
