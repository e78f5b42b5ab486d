package java.net;

import java.io.Serializable;

/** There is no network: this machine is the only host. */
public class InetAddress implements Serializable {
    private static final InetAddress LOOPBACK = new InetAddress();

    private InetAddress() {}

    public static InetAddress getLocalHost() throws UnknownHostException {
        return LOOPBACK;
    }

    public static InetAddress getLoopbackAddress() {
        return LOOPBACK;
    }

    public String getHostName() {
        return "localhost";
    }

    public String getCanonicalHostName() {
        return getHostName();
    }

    public String getHostAddress() {
        return "127.0.0.1";
    }

    public String toString() {
        return getHostName() + "/" + getHostAddress();
    }
}
