export const stage = document.querySelector('spine-stage');
export const camera = stage.querySelector('spine-camera');

/** Puts a copy of a `<template>`'s element on the stage, with these properties. */
export function spawn(template, properties) {
  const { content } = document.querySelector(`template#${template}`);
  const element = document.importNode(content.firstElementChild, true);
  return stage.appendChild(Object.assign(element, properties));
}

export const distance = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);

/** A vector of length 1 from one point to another, or of length 0 where they meet. */
export function towards(from, to) {
  const length = distance(from, to) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

/** Points that spread evenly from the centre, as a sunflower's seeds do. */
export function spiral(index, spacing) {
  const [angle, radius] = [index * 2.39996, spacing * Math.sqrt(index)];
  return { x: Math.cos(angle) * radius, y: Math.sin(angle) * radius };
}
