package org.apache.commons.beanutils;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.lang.StringUtils;

/** Copies the properties of beans through their public getters and setters. */
public class BeanUtils {
    /**
     * The types between which values are converted, as text; each primitive is followed by its box.
     */
    private static final List<Class<?>> CONVERTIBLE =
            Arrays.<Class<?>>asList(
                    int.class,
                    Integer.class,
                    long.class,
                    Long.class,
                    short.class,
                    Short.class,
                    byte.class,
                    Byte.class,
                    double.class,
                    Double.class,
                    float.class,
                    Float.class,
                    boolean.class,
                    Boolean.class);

    /** The getters and setters that match, in turn, by the classes of the source and the target. */
    private static final Map<Class<?>, Map<Class<?>, List<Method>>> PLANS =
            new HashMap<Class<?>, Map<Class<?>, List<Method>>>();

    public static void copyProperties(Object dest, Object orig)
            throws IllegalAccessException, InvocationTargetException {
        if (dest == null || orig == null) {
            throw new IllegalArgumentException(
                    "No " + (dest == null ? "destination" : "origin") + " bean specified");
        }
        if (orig instanceof Map) {
            populate(dest, (Map<?, ?>) orig);
            return;
        }
        List<Method> plan =
                PLANS.computeIfAbsent(orig.getClass(), c -> new HashMap<Class<?>, List<Method>>())
                        .computeIfAbsent(dest.getClass(), c -> plan(orig.getClass(), c));
        for (int i = 0; i < plan.size(); i += 2) {
            set(dest, plan.get(i + 1), plan.get(i).invoke(orig));
        }
    }

    public static void populate(Object bean, Map values)
            throws IllegalAccessException, InvocationTargetException {
        for (Object name : values.keySet()) {
            setProperty(bean, (String) name, values.get(name));
        }
    }

    public static void setProperty(Object bean, String name, Object value)
            throws IllegalAccessException, InvocationTargetException {
        Method setter = accessor(bean.getClass(), "set" + StringUtils.capitalize(name), 1);
        if (setter != null) {
            set(bean, setter, value);
        }
    }

    public static Object cloneBean(Object bean)
            throws IllegalAccessException, InstantiationException, InvocationTargetException,
                    NoSuchMethodException {
        Object copy = bean.getClass().newInstance();
        copyProperties(copy, bean);
        return copy;
    }

    private static List<Method> plan(Class<?> source, Class<?> target) {
        Map<String, Method> getters = new TreeMap<String, Method>();
        for (Method m : source.getMethods()) {
            String prefix =
                    m.getReturnType() == boolean.class && m.getName().startsWith("is")
                            ? "is"
                            : "get";
            if (m.getName().startsWith(prefix) && isAccessor(m, 0) && isReachable(m)) {
                getters.put(m.getName().substring(prefix.length()), m);
            }
        }
        List<Method> plan = new ArrayList<Method>();
        getters.forEach(
                (name, getter) -> {
                    Method setter = accessor(target, "set" + name, 1);
                    if (setter != null && !name.isEmpty()) {
                        plan.add(getter);
                        plan.add(setter);
                    }
                });
        return plan;
    }

    /**
     * Finds a method by name. Of several setters, the one that takes what the getter gives wins.
     */
    private static Method accessor(Class<?> type, String name, int parameters) {
        Method getter = parameters == 0 ? null : accessor(type, "g" + name.substring(1), 0);
        Method found = null;
        for (Method m : type.getMethods()) {
            if (m.getName().equals(name)
                    && isAccessor(m, parameters)
                    && (getter == null || getter.getReturnType() == m.getParameterTypes()[0])) {
                found = m;
            }
        }
        return found;
    }

    private static boolean isAccessor(Method m, int parameters) {
        return m.getParameterTypes().length == parameters
                && (m.getReturnType() == void.class) == (parameters == 1)
                && !Modifier.isStatic(m.getModifiers());
    }

    /**
     * The library cannot see into a class that is not public: it skips getters and fails on
     * setters.
     */
    private static boolean isReachable(Method m) {
        return Modifier.isPublic(m.getDeclaringClass().getModifiers());
    }

    private static void set(Object bean, Method setter, Object value)
            throws IllegalAccessException, InvocationTargetException {
        if (!isReachable(setter)) {
            String name = StringUtils.uncapitalize(setter.getName().substring(3));
            throw new InvocationTargetException(
                    new NoSuchMethodException("Property '" + name + "' has no setter method"),
                    "Cannot set " + name);
        }
        setter.invoke(bean, new Object[] {convert(value, setter.getParameterTypes()[0])});
    }

    /** Converts value to type. What is null or cannot be parsed becomes zero or false. */
    private static Object convert(Object value, Class<?> type) {
        if (type == String.class) {
            return value == null ? null : value.toString();
        }
        int index = CONVERTIBLE.indexOf(type);
        if (index < 0 || CONVERTIBLE.get(index | 1).isInstance(value)) {
            return value;
        }
        Class<?> box = CONVERTIBLE.get(index | 1);
        if (box == Boolean.class) {
            return Arrays.asList("true", "yes", "y", "on", "1")
                    .contains(String.valueOf(value).toLowerCase());
        }
        Number n;
        try {
            if (value instanceof Number) {
                n = (Number) value;
            } else if (box == Double.class || box == Float.class) {
                n = Double.valueOf(String.valueOf(value));
            } else {
                n = Long.valueOf(String.valueOf(value));
            }
        } catch (NumberFormatException e) {
            n = 0;
        }
        return new Object[] {
                    n.intValue(),
                    n.longValue(),
                    n.shortValue(),
                    n.byteValue(),
                    n.doubleValue(),
                    n.floatValue()
                }
                [index / 2];
    }
}
