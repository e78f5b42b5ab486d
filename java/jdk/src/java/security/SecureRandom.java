package java.security;

import java.util.Random;

/** Not secure: like all chance in a run, it follows from the run's seed. */
public class SecureRandom extends Random {
    public SecureRandom() {}
}
