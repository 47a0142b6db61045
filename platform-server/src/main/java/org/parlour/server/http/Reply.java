package org.parlour.server.http;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.zip.CRC32;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** An answer that is ready to be sent. Sending never blocks. */
interface Reply {
    String JSON = "application/json";
    /** Opened by itself, a picture still can neither run script nor fetch anything. */
    String PICTURE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";

    void send(Request request, Response response, Callback callback);

    static Reply ok(JsonNode json) {
        return json(HttpStatus.OK_200, json);
    }

    static Reply ok(byte[] json) {
        return of(HttpStatus.OK_200, JSON, json);
    }

    static Reply json(int status, JsonNode json) {
        return of(status, JSON, JsonMapper.shared().writeValueAsBytes(json));
    }

    static Reply of(int status, String type, byte[] body) {
        return (request, response, callback) -> {
            response.setStatus(status);
            response.getHeaders().put(HttpHeader.CONTENT_TYPE, type);
            response.write(true, ByteBuffer.wrap(body), callback);
        };
    }

    /** Something that a browser may keep, if it asks each time whether it is still the same. */
    static Reply file(String type, byte[] body) {
        CRC32 sum = new CRC32();
        sum.update(body);
        String tag = '"' + HexFormat.of().toHexDigits(sum.getValue() << 32 | body.length) + '"';
        return (request, response, callback) -> {
            HttpFields.Mutable headers = response.getHeaders();
            headers.put(HttpHeader.CACHE_CONTROL, "no-cache").put(HttpHeader.ETAG, tag);
            // The tag may be one of a list, and a proxy that compresses puts W/ before it.
            if (request.getHeaders().getValuesList(HttpHeader.IF_NONE_MATCH).stream()
                    .anyMatch(held -> held.contains(tag) || held.equals("*"))) {
                response.setStatus(HttpStatus.NOT_MODIFIED_304);
                headers.put(HttpHeader.CONTENT_LENGTH, body.length);
                // Completing the callback without a last write races with Jetty, and can hang the connection.
                response.write(true, BufferUtil.EMPTY_BUFFER, callback);
            } else {
                of(HttpStatus.OK_200, type, body).send(request, response, callback);
            }
        };
    }

    static Reply picture(String type, byte[] bytes) {
        return file(type, bytes).with("Content-Security-Policy", PICTURE_POLICY);
    }

    default Reply with(String header, String value) {
        return (request, response, callback) -> {
            response.getHeaders().put(header, value);
            send(request, response, callback);
        };
    }
}
