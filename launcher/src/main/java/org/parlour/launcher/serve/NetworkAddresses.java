package org.parlour.launcher.serve;

import java.net.Inet4Address;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.List;

/** Where friends can find a server that listens on every address. */
final class NetworkAddresses {
    private static final String EVERY = "//0.0.0.0:";

    private NetworkAddresses() {}

    static List<String> addresses(String server) {
        if (!server.contains(EVERY)) {
            return List.of();
        }
        try {
            return NetworkInterface.networkInterfaces()
                    .flatMap(NetworkInterface::inetAddresses)
                    .filter(address -> address instanceof Inet4Address && !address.isLoopbackAddress())
                    .map(address -> server.replace(EVERY, "//" + address.getHostAddress() + ":"))
                    .toList();
        } catch (SocketException noNetwork) {
            return List.of();
        }
    }
}
