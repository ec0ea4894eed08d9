#!/usr/bin/env node
import '../dist/lost.js';
